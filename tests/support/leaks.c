/* Criterion has its verdict before LeakSanitizer speaks at exit. Aborting makes a leak count.
 * Noting where each block came from takes a quarter of the time; for the whole stack in a report,
 * run the test again with ASAN_OPTIONS=malloc_context_size=30. Giving freed pages back to the
 * system would take another tenth. */
// NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizer's own name for this hook
const char *__asan_default_options(void) {
    return "abort_on_error=1:malloc_context_size=2:allocator_release_to_os_interval_ms=-1";
}

/* So that the simulator hears of it, and can say which seed it was. */
// NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizer's own name for this hook
const char *__ubsan_default_options(void) {
    return "abort_on_error=1:print_stacktrace=1";
}
