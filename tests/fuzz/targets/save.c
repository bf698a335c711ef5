/* A whole save whose checksum is right: its story is loaded and read on, and its stage is set. */
#include "base/encoding.h"
#include "fuzz/stage.h"
#include "fuzz/story.h"

#include <stdio.h>

enum { SEEDS = 24 };

/* It has every kind of state that a save holds. */
static const char source[] =
    "title: Start\n---\n"
    "<<enum Mood>>\n<<case Calm>>\n<<case Sly>>\n<<endenum>>\n"
    "<<declare $mood = Mood.Calm>>\n<<declare $name = \"Kon\">>\n<<declare $coins = 0>>\n"
    "Mira: {$name} has {$coins}. [Show(mira, smile)] Good. #line:first\n"
    "<<set $coins += roll() + dice(6)>>\n<<detour Shop>>\n"
    "=> Rain.\n=> Wind. <<once>>\n<<jump Start>>\n===\n"
    "title: Shop\nwhen: once\n---\n<<Play music shop.mp3>>\nWelcome.\n<<detour Till>>\n===\n"
    "title: Shop\nwhen: always\n---\n<<set $mood = Mood.Sly>>\n<<detour Till>>\nAgain?\n===\n"
    "title: Till\n---\nPay?\n-> [plural value={$coins} one=\"A coin\" other=\"% coins\"/]\n"
    "    Thanks. [Wait(1s)]\n-> No <<if $coins > 99>>\n-> Later <<once>>\n===\n";

/* Saves come from playing, so this writes its own seeds into the corpus, the first argument. */
int LLVMFuzzerInitialize(const int *count, char **const *arguments) {
    for (unsigned pages = 0; *count > 1 && pages < SEEDS; pages++) {
        bt_director director = {0};
        fuzz_story_start(&director, source, sizeof source - 1);
        fuzz_story_play(&director, pages);
        bt_json *save = fuzz_story_save(&director);
        bt_json_set(save, "stage", fuzz_stage_capture(pages));
        char *path = bt_format("%s/seed-%u", (*arguments)[1], pages);
        char *text = cJSON_PrintUnformatted(save);
        FILE *file = fopen(path, "w");
        if (file) fputs(text, file), fclose(file);
        free(text);
        free(path);
        cJSON_Delete(save);
        bt_director_free(&director);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bt_error error = {0};
    char *text = bt_decode("save", data, size, &error);
    bt_json *save = text ? bt_json_parse("save", text, &error) : NULL;
    if (save) {
        bt_director director = {0};
        fuzz_story_start(&director, source, sizeof source - 1);
        if (fuzz_story_load(&director, save)) fuzz_story_play(&director, 8);
        bt_director_free(&director);
    }
    if (bt_json_get(save, "stage")) fuzz_stage_restage(bt_json_get(save, "stage"));
    cJSON_Delete(save);
    free(text);
    bt_error_clear(&error);
    return 0;
}
