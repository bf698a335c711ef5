cmake_minimum_required(VERSION 3.20)
project(Butai VERSION 0.1.0 LANGUAGES C)

option(BUTAI_TESTS "Build the Criterion tests, under ASan and UBSan" OFF)
option(BUTAI_FUZZ "With BUTAI_TESTS and Clang, build the libFuzzer targets too" OFF)
option(BUTAI_DIRECT_CLANG "With Emscripten, compile without starting emcc for each file" OFF)
set(BUTAI_SANITIZERS "address,undefined,float-cast-overflow" CACHE STRING "Those of the tests")

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(EMSCRIPTEN)
  if(BUTAI_DIRECT_CLANG)
    include(cmake/DirectClang.cmake)
  endif()
  # Clang would otherwise make some calls of strchr() into memchr(), and so link both.
  add_compile_options(-Oz -flto -DNDEBUG -mbulk-memory -mnontrapping-fptoint -msign-ext
    -fno-builtin-strchr)
elseif(BUTAI_TESTS AND BUTAI_SANITIZERS)
  set(sanitizers -fsanitize=${BUTAI_SANITIZERS} -fno-sanitize-recover=all)
  add_compile_options(-g -O1 -fno-omit-frame-pointer ${sanitizers}
    $<$<BOOL:${BUTAI_FUZZ}>:-fsanitize=fuzzer-no-link>)
  add_link_options(${sanitizers})
endif()

include(cmake/cJSON.cmake)
include(cmake/ButaiWasm.cmake)

# The folders and files of src/ that load on first use, and with them whatever only they call: see
# src/load/late.h. scripts/modules.ts says which file each list travels in.
set(acting player/action/game.c player/action/perform.c player/action/prefetch.c player/action/run.c player/action/scenes.c
  player/action/search.c player/action/sound.c)
set(restoring player/opening.c save/levels_apply.c save/restore.c save/scripts_apply.c
  save/sounds_apply.c save/stage_apply.c scene/route.c)
set(basics ${restoring} player/direction player/slots.c save/entry.c save/file.c save/levels.c
  save/page.c save/scripts.c save/sounds.c save/stage.c)
set(cinema player/cinema)
set(story player/dialogue/icons.c player/dialogue/markup.c player/dialogue/recordings.c
  player/dialogue/voice.c yarn/story_calls.c)
set(opening ${restoring} player/dialogue/resuming.c player/dialogue/sightings.c save/story/caption_apply.c
  save/story/dialogue_apply.c
  save/story/setting.c save/story/steps_apply.c save/story/story_apply.c)
set(numerals yarn/format.c yarn/letters.c yarn/numeral.c)
set(rare player/dialogue/ask.c player/dialogue/dim.c player/dialogue/names.c
  player/dialogue/portraits.c player/dialogue/updated.c
  yarn/compiler/enum.c yarn/compiler/group.c yarn/compiler/shadow.c yarn/compiler/summary.c
  yarn/machine/saliency.c)
set(chapters player/dialogue/chapters.c)
set(tables director/borrowing.c player/dialogue/rows.c player/dialogue/table.c
  yarn/text/translation.c)
set(rooms director/exploring.c player/rooms yarn/machine/wait.c)
set(screens ${rooms} player/screen yarn/expression/ahead.c yarn/expression/assignment.c
  yarn/expression/expression.c yarn/expression/reads.c yarn/expression/template.c)
set(expressing yarn/compiler/borrow.c yarn/expression/compile.c)
set(archiving player/lasting/archive.c player/lasting/extras.c)
set(lasting player/lasting/achievements.c player/lasting/gallery.c player/lasting/lasting.c
  player/lasting/memory.c player/lasting/persistent.c player/lasting/record.c)

function(butai_sources result)
  list(TRANSFORM ARGN APPEND "/*.c" REGEX "^[^.]+$")
  list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/src/")
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# A library of the given folders and files of src/, without those that follow EXCEPT.
function(butai_library name kind)
  cmake_parse_arguments(PARSE_ARGV 2 given "" "" EXCEPT)
  butai_sources(sources ${given_UNPARSED_ARGUMENTS})
  if(given_EXCEPT)
    butai_sources(excepted ${given_EXCEPT})
    list(REMOVE_ITEM sources ${excepted})
  endif()
  add_library(${name} ${kind} ${sources})
  target_include_directories(${name} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  target_compile_options(${name} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion)
  if(BUTAI_TESTS)
    target_compile_options(${name} PRIVATE -Werror)
  endif()
endfunction()

butai_library(butai_base STATIC base number/easing.c action)
target_link_libraries(butai_base PUBLIC butai_cjson m)

# Scenes, saves and the player. It leaves the story open, to be linked in one of two ways.
butai_library(butai_scenes OBJECT core file load object time view sound scene save player
  player/action host EXCEPT ${acting} ${basics} object/native.c)
target_link_libraries(butai_scenes PUBLIC butai_base)
butai_library(butai_late OBJECT ${acting} ${basics} ${cinema} ${archiving})
target_link_libraries(butai_late PUBLIC butai_base)

butai_library(butai STATIC yarn yarn/chapters yarn/compiler yarn/machine yarn/text director save/story
  player/dialogue host/dialogue api object/native.c ${screens} ${expressing} ${lasting})
target_sources(butai PRIVATE $<TARGET_OBJECTS:butai_scenes> $<TARGET_OBJECTS:butai_late>)
target_link_libraries(butai PUBLIC butai_base)
add_library(Butai::butai ALIAS butai)

# The command line's analysis, over the same parsers, and its tester. They never reach a player.
butai_library(butai_check STATIC check tester)
target_link_libraries(butai_check PUBLIC butai)
butai_library(butai_renpy STATIC renpy)
target_link_libraries(butai_renpy PUBLIC butai_check)
target_compile_options(butai_renpy PRIVATE -Wno-missing-field-initializers)
if(EMSCRIPTEN) # a long test spends most of its time here
  set_source_files_properties(src/tester/states.c PROPERTIES COMPILE_OPTIONS -O2)
endif()

if(EMSCRIPTEN)
  add_library(butai_exports OBJECT src/wasm/exports.c src/wasm/stage.c src/wasm/story.c)
  add_library(Butai::butai_exports ALIAS butai_exports)
  target_link_libraries(butai_exports PUBLIC butai)

  # scripts/split.ts cuts a module in two, and tells each function's file by the linker's map. So the
  # late files keep out of LTO, and -O1 leaves Binaryen's inlining until after the cut.
  foreach(part acting basics cinema story opening numerals rare tables screens archiving lasting
      chapters expressing)
    butai_library(butai_${part}_apart OBJECT ${${part}})
    target_compile_options(butai_${part}_apart PRIVATE -fno-lto)
    target_link_libraries(butai_${part}_apart PUBLIC butai_base)
  endforeach()
  function(butai_to_be_cut target name)
    # With -O0 each file's texts stay together, and so compress better than in one sorted pool.
    # Emscripten 3.1 drops --Map, even from a file, unless that file follows another flag.
    set(map "${PROJECT_BINARY_DIR}/${name}.wasm.map")
    file(CONFIGURE OUTPUT "${map}.rsp" CONTENT "\"--Map=${map}\"\n" @ONLY)
    target_link_options(${target} PRIVATE -O1 --profiling-funcs "-Wl,--no-entry,-O0,@${map}.rsp")
    target_sources(${target} PRIVATE src/wasm/no_components.c src/wasm/realloc.c
      src/wasm/strstr.c)
    target_link_libraries(${target} PRIVATE ${ARGN})
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name})
  endfunction()

  set(story_parts cinema story opening numerals tables screens rare archiving lasting)
  list(TRANSFORM story_parts REPLACE ".+" "butai_\\0_apart")
  butai_add_wasm(butai-story)
  butai_to_be_cut(butai-story butai-story ${story_parts} butai_chapters_apart
    butai_expressing_apart)
  butai_link_wasm(butai-lean src/wasm/exports.c src/wasm/stage.c src/wasm/lean.c)
  target_compile_definitions(butai-lean PRIVATE BT_LEAN)
  butai_to_be_cut(butai-lean butai-lean ${story_parts} butai)
  butai_link_wasm(butai-stage src/wasm/exports.c src/wasm/stage.c src/wasm/no_story.c
    src/wasm/no_utf8_check.c)
  butai_to_be_cut(butai-stage butai butai_scenes butai_acting_apart butai_basics_apart
    butai_cinema_apart butai_archiving_apart)

  butai_link_wasm(butai-tools src/wasm/exports.c src/wasm/tools.c)
  target_link_libraries(butai-tools PRIVATE butai_renpy)
endif()

include(cmake/Install.cmake)

if(BUTAI_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
