/* Everything that this folder declares, to be included once for each table that is made of it.
 *
 * Define the macros of the lines that the table needs, and include this. The other lines vanish,
 * and every macro is undefined again. BT_KEY stands for each kind of key that has no macro of its
 * own, BT_SHAPE likewise for each kind of line in shapes.def, and BT_MAP for BT_SAVED_MAP.
 *
 * scripts/declared.ts reads the same files, for the schemas, the types and the manual. */

#ifndef BT_CONSTANT
#define BT_CONSTANT(...)
#endif
#ifndef BT_TYPE
#define BT_TYPE(...)
#endif
#ifndef BT_KEY
#define BT_KEY(...)
#endif
#ifndef BT_SHAPE
#define BT_SHAPE(...)
#endif
#ifndef BT_MAP
#define BT_MAP(...)
#endif
#ifndef BT_MEMBER
#define BT_MEMBER(...)
#endif
#ifndef BT_END_MAP
#define BT_END_MAP(...)
#endif

#ifndef BT_SAVED_MAP
#define BT_SAVED_MAP(name) BT_MAP(name, "", 0, "")
#endif

#ifndef BT_NUMBER_KEY
#define BT_NUMBER_KEY BT_KEY
#endif
#ifndef BT_FLAG_KEY
#define BT_FLAG_KEY BT_KEY
#endif
#ifndef BT_JSON_KEY
#define BT_JSON_KEY BT_KEY
#endif
#ifndef BT_FIXED_KEY
#define BT_FIXED_KEY BT_KEY
#endif
#ifndef BT_TREE_KEY
#define BT_TREE_KEY BT_KEY
#endif

#ifndef BT_RANGE
#define BT_RANGE BT_SHAPE
#endif
#ifndef BT_SCALAR
#define BT_SCALAR BT_SHAPE
#endif
#ifndef BT_WORD_FROM
#define BT_WORD_FROM BT_SHAPE
#endif
#ifndef BT_MENTION
#define BT_MENTION BT_SHAPE
#endif
#ifndef BT_TUPLE_OF
#define BT_TUPLE_OF BT_SHAPE
#endif
#ifndef BT_LIST_OF
#define BT_LIST_OF BT_SHAPE
#endif
#ifndef BT_MAP_OF
#define BT_MAP_OF BT_SHAPE
#endif
#ifndef BT_FILES_OF
#define BT_FILES_OF BT_SHAPE
#endif
#ifndef BT_SPECIAL
#define BT_SPECIAL BT_SHAPE
#endif

#include "file/keys.def"
#include "file/shapes.def"
#include "file/maps.def"
#include "file/saved.def"

#undef BT_CONSTANT
#undef BT_TYPE
#undef BT_KEY
#undef BT_SHAPE
#undef BT_MAP
#undef BT_SAVED_MAP
#undef BT_MEMBER
#undef BT_END_MAP
#undef BT_NUMBER_KEY
#undef BT_FLAG_KEY
#undef BT_JSON_KEY
#undef BT_FIXED_KEY
#undef BT_TREE_KEY
#undef BT_RANGE
#undef BT_SCALAR
#undef BT_WORD_FROM
#undef BT_MENTION
#undef BT_TUPLE_OF
#undef BT_LIST_OF
#undef BT_MAP_OF
#undef BT_FILES_OF
#undef BT_SPECIAL
