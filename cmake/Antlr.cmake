# Not every packaging of the runtime has a CMake config, so its files are found directly. The
# static library comes first: loading the shared one takes longer than an exam task.
find_program(PILE_ANTLR antlr4 REQUIRED DOC "The ANTLR 4 parser generator")
find_path(PILE_ANTLR_INCLUDE antlr4-runtime.h PATH_SUFFIXES antlr4-runtime REQUIRED)
find_library(PILE_ANTLR_RUNTIME NAMES libantlr4-runtime.a antlr4-runtime NAMES_PER_DIR REQUIRED)
# For libpilec.so, into which Debian's static library cannot go: it is not position-independent.
find_library(PILE_ANTLR_SHARED_RUNTIME antlr4-runtime)

# Starting Java is slow, so the version is asked once for each tool.
if(NOT PILE_ANTLR_SERIES OR NOT PILE_ANTLR_ASKED STREQUAL PILE_ANTLR)
  execute_process(COMMAND ${PILE_ANTLR} OUTPUT_VARIABLE banner ERROR_VARIABLE banner)
  if(NOT banner MATCHES "Version ([0-9]+\\.[0-9]+)")
    message(FATAL_ERROR "${PILE_ANTLR} does not run (it needs Java):\n${banner}")
  endif()
  set(PILE_ANTLR_SERIES ${CMAKE_MATCH_1} CACHE INTERNAL "")
  set(PILE_ANTLR_ASKED ${PILE_ANTLR} CACHE INTERNAL "")
endif()

# Generated code carries its automaton in a format that was the same from 4.7 to 4.9. Since 4.10,
# when the runtime's headers began to state their version, the two must be of one series.
function(pile_check_antlr_pair)
  if(EXISTS ${PILE_ANTLR_INCLUDE}/Version.h)
    file(READ ${PILE_ANTLR_INCLUDE}/Version.h header)
    string(REGEX MATCH "VERSION_MINOR ([0-9]+)" minor "${header}")
    set(runtime 4.${CMAKE_MATCH_1})
    set(fitting_tools "^4\\.${CMAKE_MATCH_1}$")
  else()
    set(runtime "4.9 or older")
    set(fitting_tools "^4\\.[7-9]$")
  endif()
  if(NOT PILE_ANTLR_SERIES MATCHES "${fitting_tools}")
    message(FATAL_ERROR
      "The ANTLR tool ${PILE_ANTLR_SERIES} (${PILE_ANTLR}) and the C++ runtime ${runtime} "
      "(${PILE_ANTLR_INCLUDE}) do not work together. Use Debian 12's antlr4 and "
      "libantlr4-runtime-dev, or a tool and runtime of one version, such as conda-forge's 4.13.1 "
      "pair. In a new build folder, -DCMAKE_PREFIX_PATH=DIR chooses both.")
  endif()
endfunction()
pile_check_antlr_pair()

# Lists the grammar's rules and tokens as PILE_RULE(Name) and PILE_TOKEN(Name, NAME, "name"), from
# which the syntax tree's kinds and the keywords are derived.
function(pile_list_grammar grammar output)
  file(READ ${grammar} text)
  string(REGEX REPLACE "//[^\n]*" "" text "${text}")
  string(REGEX MATCH "\ntokens {[^}]*}" keywords "${text}")
  string(REGEX MATCHALL "[A-Z_]+" keywords "${keywords}")
  string(REGEX MATCHALL "\n[A-Za-z_]+[ \n]*:" heads "${text}")
  list(TRANSFORM heads REPLACE "[ \n:]" "")
  set(lines "")
  foreach(name IN LISTS keywords heads)
    string(TOLOWER ${name} lower)
    if(name MATCHES "^[a-z]")
      set(words ${name})
    else()
      string(REPLACE "_" ";" words ${lower})
    endif()
    set(camel "")
    foreach(word IN LISTS words)
      string(SUBSTRING ${word} 0 1 initial)
      string(SUBSTRING ${word} 1 -1 rest)
      string(TOUPPER ${initial} initial)
      string(APPEND camel ${initial}${rest})
    endforeach()
    if(name MATCHES "^[a-z]")
      string(APPEND lines "PILE_RULE(${camel})\n")
    else()
      string(APPEND lines "PILE_TOKEN(${camel}, ${name}, \"${lower}\")\n")
    endif()
  endforeach()
  file(CONFIGURE OUTPUT ${output} CONTENT "${lines}#undef PILE_RULE\n#undef PILE_TOKEN\n" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${grammar})
endfunction()

# Adds to `target` the lexer and parser of Pile.g4, generated at build time.
function(pile_add_parser target grammar)
  set(folder ${PROJECT_BINARY_DIR}/generated/grammar)
  set(sources ${folder}/PileLexer.cpp ${folder}/PileParser.cpp)
  add_custom_command(
    OUTPUT ${sources} ${folder}/PileLexer.h ${folder}/PileParser.h
    COMMAND ${PILE_ANTLR} -Dlanguage=Cpp -Werror -no-listener -no-visitor -package pile_grammar
            -Xexact-output-dir -o ${folder} ${grammar}
    DEPENDS ${grammar}
    COMMENT "Generating the parser")
  pile_list_grammar(${grammar} ${folder}/grammar.def)
  target_sources(${target} PRIVATE ${sources})
  # Tools before 4.10 write u8"" literals where a std::string is wanted.
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "-fno-char8_t;-w")
  target_include_directories(${target} SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/generated
                                       PRIVATE ${PILE_ANTLR_INCLUDE})
  set(into_shared $<STREQUAL:$<TARGET_PROPERTY:TYPE>,SHARED_LIBRARY>)
  target_link_libraries(
    ${target} PRIVATE $<IF:${into_shared},${PILE_ANTLR_SHARED_RUNTIME},${PILE_ANTLR_RUNTIME}>)
endfunction()
