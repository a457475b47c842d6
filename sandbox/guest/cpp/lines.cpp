#include <cstdio>

// What a program printed before it crashed should not be lost in a buffer.
[[gnu::constructor(101)]] static void write_whole_lines() { std::setvbuf(stdout, nullptr, _IOLBF, 0); }
