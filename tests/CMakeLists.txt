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

butai_suite(base "butai_base;butai_heap")
butai_suite(yarn butai_story)
