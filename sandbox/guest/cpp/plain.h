// Precompiled, and included ahead of a whole program.
#include <bits/stdc++.h>
using namespace std;
