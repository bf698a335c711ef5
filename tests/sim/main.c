/* test_sim [count [first [processes]]] runs so many seeds. With a count of 1 it prints all that
 * happens. From 1,000 on, it fails if an action or a kind of comparison never came up. */
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier): for sigsetjmp()

#include "sim/heap.h"
#include "sim/sim.h"
#include "sim/tally.h"

#include <setjmp.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { DEFAULT_SEEDS = 1000, MOST_PROCESSES = 256, LONGEST_SEED = 120 };

static char last_words[80];
static sigjmp_buf on_trap;

/* A run that traps ends there, as the glue then drops the core with its memory. */
static void run(void (*play)(sim *), uint64_t random, bool verbose) {
    static sim self;
    self = (sim){.verbose = verbose, .random = random};
    heap = (sim_heap){.ceiling = SIZE_MAX / 2, .in_core = &self.glue.in_core};
    if (sigsetjmp(on_trap, 1)) {
        tally.counts[SIM_TRAPPED]++;
        heap_drop();
        return;
    }
    play(&self);
    REQUIRE(!heap.failed, "an allocation failed, and the core went on");
    heap_require_empty();
    tally.counts[SIM_STARVED] += heap.refusals > 0;
}

static void run_seeds(unsigned long first, unsigned long end, unsigned long stride, bool verbose) {
    for (unsigned long seed = first; seed < end; seed += stride) {
        snprintf(last_words, sizeof last_words, "Seed %lu failed. Replay it: test_sim 1 %lu\n",
                 seed, seed);
        alarm(LONGEST_SEED); /* so that an endless loop names its seed too */
        run(sim_storm, seed, verbose);
        run(sim_trial, ~(uint64_t)seed, verbose);
    }
    *last_words = 0;
}

/* Each process takes every so many seeds, and sends back its tally. One that fails stops the rest.
 */
static bool run_in_processes(unsigned long first, unsigned long end, unsigned long count) {
    pid_t children[MOST_PROCESSES];
    int ends[2];
    REQUIRE(count <= MOST_PROCESSES && pipe(ends) == 0, "%lu processes cannot be had", count);
    for (unsigned long i = 0; i < count; i++) {
        children[i] = fork();
        REQUIRE(children[i] >= 0, "%lu processes cannot be had", count);
        if (children[i]) continue;
        run_seeds(first + i, end, count, false);
        exit(write(ends[1], &tally, sizeof tally) != sizeof tally);
    }
    bool passed = true;
    int status = 0;
    for (pid_t ended; (ended = wait(&status)) > 0;) {
        sim_tally part;
        passed = passed && status == 0 && read(ends[0], &part, sizeof part) == sizeof part;
        if (passed) tally_add(&part);
        for (unsigned long i = 0; i < count; i++) {
            if (children[i] == ended) children[i] = 0;
            if (children[i] && !passed) kill(children[i], SIGTERM);
        }
    }
    return passed;
}

static void say_last_words(void) {
    fputs(last_words, stderr);
}

// NOLINTBEGIN(bugprone-signal-handler): the process ends here, or the signal is synchronous
static void on_signal(int number) {
    if (heap.failed && (number == SIGILL || number == SIGTRAP)) siglongjmp(on_trap, 1);
    say_last_words();
    _Exit(1);
}
// NOLINTEND(bugprone-signal-handler)

int main(int count, char **arguments) {
    unsigned long seeds = count > 1 ? strtoul(arguments[1], NULL, 10) : DEFAULT_SEEDS;
    unsigned long first = count > 2 ? strtoul(arguments[2], NULL, 10) : 0;
    unsigned long processes = count > 3 ? strtoul(arguments[3], NULL, 10) : 1;
    static const int fatal[] = {SIGILL, SIGTRAP, SIGABRT, SIGSEGV, SIGALRM};
    for (size_t i = 0; i < BT_COUNT(fatal); i++)
        sigaction(fatal[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
    atexit(say_last_words);
    if (processes < 2 || seeds == 1)
        run_seeds(first, first + seeds, 1, seeds == 1);
    else if (!run_in_processes(first, first + seeds, processes))
        return 1;
    if (seeds >= DEFAULT_SEEDS) REQUIRE(tally_print(), "something in this list never came up");
    printf("%lu seeds from %lu passed\n", seeds, first);
    return 0;
}
