#include <stdio.h>

int main(void) {
#if defined __cplusplus
    printf("%ld\n", __cplusplus + 0L);
#elif defined __STDC_VERSION__
    printf("%ld\n", __STDC_VERSION__);
#else
    puts("198900");
#endif
    return 0;
}
