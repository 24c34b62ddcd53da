add_custom_target(helpers)  # the programs that Kiln starts
add_custom_target(programs) # all that users get
add_dependencies(programs helpers)
add_dependencies(helpers kiln-layer)

kiln_add_subdirectories()
