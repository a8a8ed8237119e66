# The .deb and the .tar.gz. Both are made on Debian 12; see Finish.cmake.
set(CPACK_PACKAGE_CONTACT "The pilec authors" CACHE STRING "The maintainer of the .deb: Name <email>")
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
string(TOLOWER "pilec-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
       CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/Finish.cmake)
set(CPACK_PILE_DOC_FOLDER ${PILE_DOC_FOLDER})
# The packages whose code is inside ours, and whose licences ask for a notice with it.
set(CPACK_PILE_INCLUDED libantlr4-runtime-dev libcli11-dev libfmt-dev libhwy-dev nlohmann-json3-dev)
if(PILE_JIT)
  list(APPEND CPACK_PILE_INCLUDED llvm-19-dev)
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# CPack's own shlibs file would stumble over the JIT module, which has no soname.
get_target_property(soversion pile_api SOVERSION)
set(control ${CMAKE_CURRENT_BINARY_DIR}/control)
file(CONFIGURE OUTPUT ${control}/shlibs CONTENT "libpilec ${soversion} pilec\n")
file(CONFIGURE OUTPUT ${control}/triggers CONTENT "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${control}/shlibs ${control}/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "\
pilec solves games with heaps of stones: tasks 19-21 of the Russian informatics
exam (EGE), and olympiad games such as Nim. The rules are written in a small
language, Pile. It gives the exact answer, or says that it cannot, and shows
why. The package also holds the C++ library and its header.")

include(CPack)
