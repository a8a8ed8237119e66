# The compiler and libraries for systems other than Debian 12. ./dev makes this environment with
# micromamba when it needs it. The versions are those with which the tests have passed.
name: pilec
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx=14
  - cmake=4
  - ninja
  # The tool and the runtime must be of one version.
  - antlr=4.13.1
  - antlr-cpp-runtime=4.13.1
  - cli11=2.7
  - fmt=12
  - libboost-devel=1.91
  - libhwy=1.4
  - nlohmann_json=3.12
  - utfcpp=4
  # For the JIT.
  - llvmdev=19.1
  - zlib
  - zstd
  # For the tests. antlr-cpp-runtime ships the headers of GoogleTest 1.11, over any others.
  - gmock=1.11
  - gtest=1.11
