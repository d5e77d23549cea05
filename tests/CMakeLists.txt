pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Each FOLDER/test_NAME.c is one ctest test called NAME, linked with the other C files in FOLDER and in support/.
function(add_test_folder folder library)
  file(GLOB tests CONFIGURE_DEPENDS ${folder}/test_*.c)
  file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c support/*.c)
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  add_library(${folder}_test_support STATIC ${helpers})
  target_include_directories(${folder}_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${folder}_test_support PUBLIC ${library} PkgConfig::CMOCKA)
  target_compile_definitions(${folder}_test_support PUBLIC
    PROJECT_FOLDER="${PROJECT_SOURCE_DIR}" SQUALL_PROGRAM="$<TARGET_FILE:squall>")
  foreach(source IN LISTS tests)
    get_filename_component(program ${source} NAME_WE)
    string(REGEX REPLACE "^test_" "" name ${program})
    add_executable(${program} ${source})
    target_link_libraries(${program} PRIVATE ${folder}_test_support)
    add_dependencies(${program} squall)
    add_test(NAME ${name} COMMAND ${program})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 LABELS ${folder})
  endforeach()
endfunction()

add_test_folder(core squall_core)
add_test_folder(desktop squall_desktop)

# Benchmarks print figures and are never tests. Each is built by asking for it, such as `--target bench_steering`.
file(GLOB benchmarks CONFIGURE_DEPENDS bench/bench_*.c)
foreach(source IN LISTS benchmarks)
  get_filename_component(program ${source} NAME_WE)
  add_executable(${program} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${program} PRIVATE desktop_test_support)
endforeach()
