# What find_package(Butai) reads: the target Butai::butai and, under Emscripten, butai_add_wasm().
include("${CMAKE_CURRENT_LIST_DIR}/ButaiTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/ButaiWasm.cmake")
