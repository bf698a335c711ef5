# cJSON is built from source, because no system has it as WebAssembly. `npm run build` unpacks
# Debian's patched source into .cache/cjson; elsewhere a pinned release is fetched.
set(cjson_dir "${PROJECT_SOURCE_DIR}/.cache/cjson")
if(DEFINED ENV{BUTAI_CJSON_DIR})
  set(cjson_dir "$ENV{BUTAI_CJSON_DIR}")
endif()
set(BUTAI_CJSON_DIR "${cjson_dir}" CACHE PATH "The folder of cJSON.c")
set(cjson_dir "${BUTAI_CJSON_DIR}")

if(NOT EXISTS "${cjson_dir}/cJSON.c")
  include(FetchContent)
  # SOURCE_SUBDIR names a folder with no CMakeLists.txt, so that only the source is taken.
  FetchContent_Declare(cjson GIT_REPOSITORY https://github.com/DaveGamble/cJSON.git
    GIT_TAG v1.7.19 GIT_SHALLOW ON SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(cjson)
  set(cjson_dir "${cjson_SOURCE_DIR}")
endif()

add_library(butai_cjson STATIC "${cjson_dir}/cJSON.c" src/number/decimal.c)
target_include_directories(butai_cjson PRIVATE src)
# With bt_alloc(), running out of memory traps. cJSON would leave a value out and say nothing.
set_source_files_properties("${cjson_dir}/cJSON.c" PROPERTIES
  COMPILE_DEFINITIONS "strtod=bt_strtod;malloc=bt_alloc")
target_link_libraries(butai_cjson PRIVATE butai_base)
target_include_directories(butai_cjson SYSTEM PUBLIC $<BUILD_INTERFACE:${cjson_dir}>)
# An object and its list of children are two levels of JSON, so this holds 64 levels of objects.
target_compile_definitions(butai_cjson PUBLIC CJSON_NESTING_LIMIT=160)
