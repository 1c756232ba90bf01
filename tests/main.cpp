#include <gmock/gmock.h>

#include <cstdlib>

int main(int argc, char** argv) {
  // Property tests draw the same cases on every run, unless RC_PARAMS asks for others.
  setenv("RC_PARAMS", "seed=20261225", 0);
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}
