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
# It flies 360 stages, so it goes first and has longer. Those with a real window run in real time, so they run alone.
set_tests_properties(balance PROPERTIES TIMEOUT 1800 COST 1000)
set_tests_properties(window workshop_window PROPERTIES RUN_SERIAL ON)
add_subdirectory(fuzz)

# Benchmarks print figures and are never tests. They are built only with `--target benchmarks`.
add_custom_target(benchmarks)
file(GLOB benchmarks CONFIGURE_DEPENDS bench/bench_*.c)
foreach(source IN LISTS benchmarks)
  get_filename_component(program ${source} NAME_WE)
  add_executable(${program} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${program} PRIVATE desktop_test_support)
  add_dependencies(benchmarks ${program})
endforeach()

# libbulletml says what a BulletML file means and is the speed to beat. Its host is optional, and is built by a command
# of its own so that the project needs no C++ compiler and its flags and sanitizers stay away from that library.
find_program(BULLETML_COMPILER g++)
find_path(BULLETML_HEADERS bulletml/bulletmlrunner.h)
set(host ${CMAKE_CURRENT_BINARY_DIR}/libbulletml_host)
if(BULLETML_COMPILER AND BULLETML_HEADERS)
  set(host_source ${CMAKE_CURRENT_SOURCE_DIR}/bench/libbulletml_host.cpp)
  add_custom_command(OUTPUT ${host} DEPENDS ${host_source}
    COMMAND ${BULLETML_COMPILER} -std=c++17 -O2 -o ${host} ${host_source} -lbulletml)
  add_custom_target(bulletml_host DEPENDS ${host})
  add_dependencies(test_bulletml_library bulletml_host)
  add_dependencies(bench_bulletml bulletml_host)
endif()
foreach(program test_bulletml_library bench_bulletml)
  target_compile_definitions(${program} PRIVATE LIBBULLETML_HOST="${host}")
endforeach()
add_dependencies(bench_bulletml squall)
set_tests_properties(bulletml_library PROPERTIES SKIP_RETURN_CODE 77)
