/* Sets the switch before anything of the program's runs. No header is included, since the program
   may use a header's names for its own things. */
#define JUDGE_QUOTE(text) #text
#define JUDGE_SYMBOL(prefix, name) __asm__(JUDGE_QUOTE(prefix) #name)
extern char *judge_getenv(const char *) JUDGE_SYMBOL(__USER_LABEL_PREFIX__, getenv);

static int judge_edit;

__attribute__((constructor(101))) static void judge_set_switch(void) {
    const char *digit = judge_getenv("JUDGE_EDIT");
    while (digit && *digit) judge_edit = 10 * judge_edit + *digit++ - '0';
}
