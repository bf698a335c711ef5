find_package(PkgConfig REQUIRED)
pkg_check_modules(Criterion REQUIRED IMPORTED_TARGET criterion)

# One Criterion program from every C file in a folder.
function(butai_suite folder library)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  add_executable(test_${folder} ${sources} support/leaks.c support/wire_text.c)
  target_include_directories(test_${folder} PRIVATE .)
  target_link_libraries(test_${folder} PRIVATE ${library} PkgConfig::Criterion)
  add_test(NAME ${folder} COMMAND test_${folder})
endfunction()

butai_suite(base butai_base)
butai_suite(yarn butai)
butai_suite(api butai)
butai_suite(check butai_check)
target_sources(test_check PRIVATE yarn/play.c)
butai_suite(tester butai_check)
butai_suite(renpy butai_renpy)
target_sources(test_renpy PRIVATE support/importing.c)
target_compile_definitions(test_renpy PRIVATE SAMPLE="${CMAKE_CURRENT_SOURCE_DIR}/renpy/sample.rpy")

# The core behind a stand-in for the glue.
add_library(butai_glue STATIC support/glue.c support/glue_player.c support/audit.c support/wire_text.c
  support/building.c)
target_include_directories(butai_glue PUBLIC .)
target_link_libraries(butai_glue PUBLIC butai_check)

butai_suite(stage butai_glue)
target_sources(test_stage PRIVATE fuzz/mutate.c)
butai_suite(player butai_glue)
target_sources(test_player PRIVATE yarn/play.c)

# The stand-ins come first in the link, so it takes nothing of the story from the library.
butai_suite(late butai_glue)
target_sources(test_late PRIVATE stage/lines.c stage/trace.c ../src/wasm/no_story.c)

# The simulator replaces the allocator by way of the linker, which Apple's cannot do.
if(NOT APPLE)
  file(GLOB sources CONFIGURE_DEPENDS sim/*.c)
  add_executable(test_sim ${sources} support/leaks.c)
  target_link_libraries(test_sim PRIVATE butai_glue)
  target_link_options(test_sim PRIVATE
    -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free,--wrap=bt_has_room
    -Wl,--wrap=bt_declaration_code)
  cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
  add_test(NAME sim COMMAND test_sim 1000 0 ${cores})
endif()

add_subdirectory(fuzz)
