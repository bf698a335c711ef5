cmake_minimum_required(VERSION 3.20)
project(Butai VERSION 0.1.0 LANGUAGES C)

option(BUTAI_TESTS "Build the Criterion tests, under ASan and UBSan" OFF)
option(BUTAI_FUZZ "With BUTAI_TESTS and Clang, build the libFuzzer targets too" OFF)
set(BUTAI_SANITIZERS "address,undefined,float-cast-overflow" CACHE STRING "Those of the tests")

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(EMSCRIPTEN)
  add_compile_options(-Oz -flto -DNDEBUG -mbulk-memory -mnontrapping-fptoint -msign-ext)
elseif(BUTAI_TESTS AND BUTAI_SANITIZERS)
  set(sanitizers -fsanitize=${BUTAI_SANITIZERS} -fno-sanitize-recover=all)
  add_compile_options(-g -O1 -fno-omit-frame-pointer ${sanitizers}
    $<$<BOOL:${BUTAI_FUZZ}>:-fsanitize=fuzzer-no-link>)
  add_link_options(${sanitizers})
endif()

include(cmake/cJSON.cmake)
include(cmake/ButaiWasm.cmake)

# A library of the given folders of src/.
function(butai_library name)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  target_compile_options(${name} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion)
  if(BUTAI_TESTS)
    target_compile_options(${name} PRIVATE -Werror)
  endif()
endfunction()

butai_library(butai_base base action)
target_link_libraries(butai_base PUBLIC butai_cjson m)

butai_library(butai core file load object time view sound scene save player/action host)
target_link_libraries(butai PUBLIC butai_base)
add_library(Butai::butai ALIAS butai)
if(EMSCRIPTEN)
  add_library(butai_exports OBJECT src/wasm/exports.c src/wasm/stage.c)
  add_library(Butai::butai_exports ALIAS butai_exports)
  target_link_libraries(butai_exports PUBLIC butai)
  butai_add_wasm(butai-stage src/wasm/no_components.c)
  set_target_properties(butai-stage PROPERTIES OUTPUT_NAME butai)
endif()

# Dialogue is a module of its own, so that a project with none never loads it.
butai_library(butai_story yarn yarn/compiler yarn/machine yarn/text director api)
target_link_libraries(butai_story PUBLIC butai_base)
if(EMSCRIPTEN)
  butai_link_wasm(butai-story src/wasm/exports.c src/wasm/story.c)
  target_link_libraries(butai-story PRIVATE butai_story)
endif()

# The command line's analysis, over the same parsers. It never reaches a player.
butai_library(butai_check check)
target_link_libraries(butai_check PUBLIC butai butai_story)
if(EMSCRIPTEN)
  butai_link_wasm(butai-tools src/wasm/exports.c src/wasm/tools.c)
  target_link_libraries(butai-tools PRIVATE butai_check)
endif()

include(cmake/Install.cmake)

if(BUTAI_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
