cmake_minimum_required(VERSION 3.20)
project(Fireflies LANGUAGES C)

# The package holds the core's source, so the module always matches the JavaScript beside it.
add_subdirectory(node_modules/butai butai EXCLUDE_FROM_ALL)

butai_add_wasm(fireflies fireflies.c)
