# Uses ccache and mold where they are installed.

# No object names the folder that it was built in, so every clone on a machine shares one cache.
add_compile_options(-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)

# GCC spends a quarter of its time collecting garbage in a heap that small units never fill.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=786432>)

find_program(CCACHE ccache)
if(CCACHE AND NOT RIFFLE_PCH)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
endif()

find_program(MOLD mold)
if(MOLD)
  add_link_options(-fuse-ld=mold)
endif()
