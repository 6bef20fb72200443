add_executable(snell-bench main.c schools.c launch.c frames.c rays.c)
target_link_libraries(snell-bench PRIVATE snell_cli)
target_compile_definitions(snell-bench PRIVATE SNELL_PROGRAM="$<TARGET_FILE:snell>")
add_dependencies(snell-bench snell)
