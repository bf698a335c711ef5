include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Butai")
set(targets butai butai_base butai_cjson)
if(EMSCRIPTEN)
  list(APPEND targets butai_exports)
endif()

install(TARGETS ${targets} EXPORT ButaiTargets
  OBJECTS DESTINATION "${CMAKE_INSTALL_LIBDIR}/butai"
  INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/butai TYPE INCLUDE)
install(EXPORT ButaiTargets NAMESPACE Butai:: DESTINATION "${package_dir}")

write_basic_package_version_file(ButaiConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/ButaiConfig.cmake cmake/ButaiWasm.cmake cmake/ButaiComponentNames.c
  "${PROJECT_BINARY_DIR}/ButaiConfigVersion.cmake" DESTINATION "${package_dir}")
