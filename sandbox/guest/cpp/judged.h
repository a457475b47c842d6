// Precompiled, and included ahead of a solution. An index out of range stops it, instead of passing by luck.
#define _GLIBCXX_ASSERTIONS
#include <bits/stdc++.h>
#include "harness.h"
using namespace std;
