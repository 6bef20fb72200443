pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_library(EMBREE NAMES embree3 REQUIRED)

add_library(test_support STATIC support.c stage.c)
target_link_libraries(test_support PUBLIC snell_cli PkgConfig::CMOCKA)

# Tests run side by side, so idle threads must sleep. Drivers and X keep memory to the end.
set(environment
  "OMP_WAIT_POLICY=passive"
  "LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.txt:print_suppressions=0"
  "SNELL=$<TARGET_FILE:snell>")

if(SNELL_SANITIZE)
  target_sources(snell PRIVATE keep_drivers.c)
endif()

function(snell_test name)
  add_test(NAME ${name} COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 900)
endfunction()

file(GLOB programs CONFIGURE_DEPENDS test_*.c)
foreach(source IN LISTS programs)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE test_support)
  snell_test(${name} ${name})
endforeach()
target_link_libraries(test_tracer PRIVATE "${EMBREE}")

add_executable(write_shaders write_shaders.c)
target_link_libraries(write_shaders PRIVATE snell_render)
snell_test(test_shaders bash "${CMAKE_CURRENT_SOURCE_DIR}/test_shaders.sh" $<TARGET_FILE:write_shaders>)
snell_test(test_commands bash "${CMAKE_CURRENT_SOURCE_DIR}/test_commands.sh")
snell_test(test_window xvfb-run --auto-servernum --server-args "-screen 0 1024x768x24"
           bash "${CMAKE_CURRENT_SOURCE_DIR}/test_window.sh")
