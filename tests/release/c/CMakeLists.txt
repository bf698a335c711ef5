cmake_minimum_required(VERSION 3.20)
project(Release LANGUAGES C)

if(BUTAI_SOURCE)
  add_subdirectory("${BUTAI_SOURCE}" butai EXCLUDE_FROM_ALL)
else()
  find_package(Butai 0.1 REQUIRED)
endif()

add_library(counter STATIC counter.c)
target_link_libraries(counter PRIVATE Butai::butai)

if(EMSCRIPTEN)
  butai_add_wasm(game tally.c)
else()
  add_executable(game main.c tally.c)
  target_link_libraries(game PRIVATE Butai::butai m)
endif()

# What butai_add_wasm makes is an ordinary target.
target_link_libraries(game PRIVATE counter)
