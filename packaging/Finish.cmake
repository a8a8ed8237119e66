# Run by CPack on the staged files: adds the notices of the code that is linked in, and gives the
# .deb the forms that Debian's policy asks for.
set(prefix ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
set(docs ${prefix}/${CPACK_PILE_DOC_FOLDER})

# The notices are those of the very packages that the build used.
function(write_copyright)
  file(READ ${docs}/LICENSE text)
  string(APPEND text "\n\
The programs also hold parts of Boost and utfcpp, under the Boost Software
License, and of GCC's libraries, under the GCC Runtime Library Exception.
Neither asks for a notice with compiled code. The other notices follow.\n")
  foreach(package IN LISTS CPACK_PILE_INCLUDED)
    file(READ /usr/share/doc/${package}/copyright notice)
    string(APPEND text "\n======== ${package} ========\n\n${notice}")
  endforeach()
  file(WRITE ${docs}/copyright "${text}")
endfunction()

# The notices leave some licences' texts to a folder that only Debian has.
function(copy_common_licenses)
  file(READ ${docs}/copyright text)
  string(REGEX MATCHALL "/usr/share/common-licenses/[-.A-Za-z0-9]*[A-Za-z0-9]" licenses "${text}")
  file(COPY ${licenses} DESTINATION ${docs}/common-licenses FOLLOW_SYMLINK_CHAIN)
endfunction()

function(follow_debian_policy)
  file(COPY_FILE ${docs}/CHANGELOG.md ${docs}/changelog)
  file(GLOB_RECURSE pages ${prefix}/share/man/*.1)
  execute_process(COMMAND gzip --best --no-name ${pages} ${docs}/changelog
                  COMMAND_ERROR_IS_FATAL ANY)
  file(RENAME ${prefix}/share/zsh/site-functions ${prefix}/share/zsh/vendor-completions)
  # The package depends on Debian's own instead.
  file(GLOB antlr_runtime ${prefix}/lib/pilec/libantlr4-runtime.*)
  file(REMOVE ${antlr_runtime})
endfunction()

write_copyright()
if(CPACK_GENERATOR STREQUAL "DEB")
  follow_debian_policy()
else()
  copy_common_licenses()
endif()
