cmake_minimum_required(VERSION 3.18)
project(squall VERSION 1.0.0 LANGUAGES C)

option(SQUALL_CORE_ONLY "Build only the part that needs no SDL, and a program that checks replays with it" OFF)
option(SQUALL_STRICT "Treat warnings as errors" OFF)
option(SQUALL_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(SQUALL_FUZZ "Instrument for libFuzzer, and link the fuzzers; it needs clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A fused multiply-add rounds once where two operations round twice, so runs would differ between machines.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wvla -Wstrict-prototypes -Wmissing-prototypes)
# Structs are often written with their first members in order and the rest left zero.
add_compile_options(-Wno-missing-field-initializers)
if(SQUALL_STRICT)
  add_compile_options(-Werror)
endif()
if(SQUALL_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
endif()
if(SQUALL_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(FORMATS REQUIRED IMPORTED_TARGET yaml-0.1 expat zlib)
find_package(Iconv REQUIRED)

function(sources_in variable)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB found CONFIGURE_DEPENDS ${patterns})
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

# The rules of the game, which know nothing of SDL.
sources_in(core_sources base motion level load bullets sim replay pilot)
add_library(squall_core STATIC ${core_sources} src/platform/real_path.c)
target_include_directories(squall_core PUBLIC src)
target_link_libraries(squall_core PUBLIC PkgConfig::FORMATS Iconv::Iconv m)
target_compile_definitions(squall_core PUBLIC SQUALL_VERSION="${PROJECT_VERSION}")

if(SQUALL_CORE_ONLY)
  add_executable(replay_hashes tests/portability/replay_hashes.c)
  target_link_libraries(replay_hashes PRIVATE squall_core)
  return()
endif()

pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_image SDL2_mixer)
sources_in(desktop_sources platform view screens editor)
list(FILTER desktop_sources EXCLUDE REGEX "/real_path.c$")
add_library(squall_desktop STATIC ${desktop_sources})
target_link_libraries(squall_desktop PUBLIC squall_core PkgConfig::SDL)
target_compile_definitions(squall_desktop PRIVATE SQUALL_DATA_FOLDER="${PROJECT_SOURCE_DIR}")

sources_in(cli_sources cli)
add_executable(squall ${cli_sources})
target_link_libraries(squall PRIVATE squall_desktop)

# Never part of an ordinary build: the results are committed. The system's Python comes first because it is the one
# that the distribution's numpy and Pillow belong to.
find_program(ASSET_PYTHON python3 HINTS /usr/bin)
add_custom_target(assets
  COMMAND ${ASSET_PYTHON} ${PROJECT_SOURCE_DIR}/assets/source/build.py
  COMMENT "Rebuilding the assets whose sources changed"
  USES_TERMINAL)

include(assets/desktop/install.cmake)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
