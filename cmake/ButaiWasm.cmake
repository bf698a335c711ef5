# Links a standalone module, NAME.wasm, that needs none of Emscripten's JavaScript.
function(butai_link_wasm name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES SUFFIX ".wasm")
  # With the stack first in memory, an overflow traps instead of overwriting data.
  target_link_options(${name} PRIVATE -Oz -flto --no-entry -sMALLOC=emmalloc
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=1MB -sTOTAL_STACK=256KB -Wl,--stack-first)
endfunction()

# Links the core with components written in C (include/butai/component.h) into NAME.wasm, for the
# key `wasm` of a project, or that option of SceneManager.create(). Configure with `emcmake cmake`.
function(butai_add_wasm name)
  if(NOT EMSCRIPTEN OR NOT TARGET Butai::butai_exports)
    message(FATAL_ERROR "butai_add_wasm needs Emscripten: configure this project, and Butai if "
      "it is installed, with `emcmake cmake` in a new build folder")
  endif()
  butai_link_wasm(${name} ${ARGN} "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ButaiComponentNames.c")
  target_compile_options(${name} PRIVATE $<$<CONFIG:>:-Os>)
  target_link_libraries(${name} PRIVATE Butai::butai_exports)
endfunction()
