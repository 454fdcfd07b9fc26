// Plays one Muster scenario with your classes. Include your header here, or name it to the compiler:
//   g++ -Dmain=your_main -include yours.h this.cpp yours.cpp
#include <cstdlib>
#include <cstring>
#include <iostream>
#undef main  // only yours is renamed

