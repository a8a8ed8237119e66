cmake_minimum_required(VERSION 3.25)
project(exam_answers LANGUAGES CXX)

set(PILEC_GIT_URL "" CACHE STRING "Where to clone pilec from; if empty, an installed one is used")
if(PILEC_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(pilec GIT_REPOSITORY "${PILEC_GIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(pilec)
else()
  find_package(pilec 0.1 REQUIRED)
endif()

add_executable(exam_answers main.cpp)
target_link_libraries(exam_answers PRIVATE pilec::pilec)
