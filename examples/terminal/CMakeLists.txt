cmake_minimum_required(VERSION 3.20)
project(Terminal LANGUAGES C)

find_package(Butai 0.1 REQUIRED)

add_executable(terminal main.c files.c screen.c)
target_link_libraries(terminal PRIVATE Butai::butai)
