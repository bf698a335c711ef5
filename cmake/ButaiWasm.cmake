# Links a standalone module, NAME.wasm, that needs none of Emscripten's JavaScript.
function(butai_link_wasm name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES SUFFIX ".wasm")
  # With the stack first in memory, an overflow traps instead of overwriting data.
  target_link_options(${name} PRIVATE -Oz -flto --no-entry -sMALLOC=dlmalloc
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=1MB -sTOTAL_STACK=256KB -Wl,--stack-first)
endfunction()
