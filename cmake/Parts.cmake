# snell_part(NAME USES ...) makes the library snell_NAME from src/NAME/*.c.
#
# A part sees only its own headers and those of the parts that it uses: each has an include folder
# with one link in it, to its own source folder. An include that points the wrong way cannot build.
function(snell_part name)
  cmake_parse_arguments(PART "" "" "USES;EXCLUDE" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.c")
  foreach(file IN LISTS PART_EXCLUDE)
    list(REMOVE_ITEM sources "${PROJECT_SOURCE_DIR}/src/${name}/${file}")
  endforeach()
  add_library(snell_${name} STATIC ${sources})
  snell_show_headers(snell_${name} ${name} "${PROJECT_SOURCE_DIR}/src/${name}")
  list(TRANSFORM PART_USES PREPEND snell_)
  target_link_libraries(snell_${name} PUBLIC ${PART_USES})
endfunction()

# Lets TARGET and its users include "NAME/..." from FOLDER, and nothing else that lies beside it.
function(snell_show_headers target name folder)
  set(view "${PROJECT_BINARY_DIR}/include/${name}")
  file(MAKE_DIRECTORY "${view}")
  file(CREATE_LINK "${folder}" "${view}/${name}" SYMBOLIC)
  target_include_directories(${target} ${ARGN} PUBLIC "${view}")
endfunction()

# Builds the files that match the patterns into TARGET, as the EmbeddedFile table TABLE.
function(snell_embed target table)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  string(REPLACE ";" "|" joined "${files}")
  set(output "${PROJECT_BINARY_DIR}/embedded/${table}.c")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DTABLE=${table}" "-DFILES=${joined}"
            -P "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
    DEPENDS ${files} "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
endfunction()
