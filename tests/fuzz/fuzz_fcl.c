/* FCL text: what compiles must list as text that compiles and lists the same. */
#include "fuzz.h"
#include "vrstudio/fcl/kit16.h"

#include <string.h>

/* Returns the listing for the caller to free. */
static char *list_and_free(FclCode *code)
{
    char *listing = fcl_list(&kit16_language, code);
    fcl_free(code);
    return listing;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text text = { 0 };
    text_append(&text, (const char *)data, size);
    FclCode code = { 0 };
    fcl_skim(&kit16_language, text.items, &code, NULL);
    fcl_free(&code);

    Error err;
    if (fcl_compile(&kit16_language, text.items, &code, &err)) {
        char *first = list_and_free(&code);
        promise(fcl_compile(&kit16_language, first, &code, NULL));
        char *second = list_and_free(&code);
        promise(strcmp(string_or_empty(first), string_or_empty(second)) == 0);
        free(first);
        free(second);
    } else {
        promise(err.line > 0);
    }
    ARRAY_FREE(&text);
    return 0;
}
