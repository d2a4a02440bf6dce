// Sums the input with the usual unchecked reader: fread into a buffer, and a digit at a time.
#include <cstdio>

static char buffer[1 << 16];
static size_t at, size;

static inline int next() {
    if (at == size) {
        size = fread(buffer, 1, sizeof buffer, stdin);
        at = 0;
        if (size == 0) return -1;
    }
    return buffer[at++];
}

static inline long long number() {
    int letter = next();
    while (letter != '-' && letter < '0') letter = next();
    bool negative = letter == '-';
    if (negative) letter = next();
    long long value = 0;
    for (; letter >= '0'; letter = next()) value = value * 10 + (letter - '0');
    return negative ? -value : value;
}

int main() {
    unsigned long long sum = 0;
    for (long long left = number(); left > 0; left--) sum += number();
    printf("%lld\n", (long long)sum);
}
