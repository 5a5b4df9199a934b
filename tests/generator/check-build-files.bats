#!/usr/bin/env bats
# What check learns from a project's build: compile_commands.json, and the floors of CMake and Python.

load check-settings

# compiled_by < COMMANDS: the build in build/ has compiled src/1.c with the first, and so on.
compiled_by() {
    jq -Rn --arg folder "$PWD/build" \
        '[inputs | {directory: $folder, file: "../src/\(input_line_number).c", command: .}]' |
        write build/compile_commands.json
}

# declares FILE < LINES: each has a floor or 'none', and the text of the file that gives it. It
# becomes a project of its own, named for its line, with a copy of what is in template/.
declares() {
    local floor text line=100 expected=()
    uses_newest template/a.c
    while read -r floor text; do
        cp -r template $((++line))
        printf '%b\n' "$text" >"$line/$1"
        expected+=("$line/a.c ${floor/none/12.0}")
    done
    printf '%s\n' "${expected[@]}" | as_items | floors_are 1?? && rm -r 1??
}

@test "what CMake itself records" {
    prefer_plain_build
    uses_newest_if 'LEVEL == 2 && ON' src/on.c src/off.c
    sed -i '1i #include <config.h>' src/*.c
    write 'made here/config.h' <<<'#define ON 1'
    write CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.18)
project(example C)
include_directories(SYSTEM "made here")
add_library(on src/on.c)
add_library(off src/off.c)
target_compile_definitions(on PRIVATE [[TEXT="a -ULEVEL b"]] "LEVEL=(1 + 1)")
target_compile_definitions(off PRIVATE LEVEL=1)
END
    cmake -B build -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON >/dev/null
    checks src <<<''
    checks -p build src <<<'src/on.c'
    checks -pbuild/compile_commands.json -D LEVEL=2 src <<<'src/off.c, src/on.c'
    echo 'compile-commands: build' >.cuspec.yaml
    cd src
    checks . <<<'on.c'
}

@test "the forms of the compilers' options" {
    uses_newest_if 'ON == 1' src/{1..19}.c
    sed -i '1i #include <config.h>' src/*.c
    write build/on/config.h <<<'#define ON 1'
    write build/off/config.h <<<'#define ON 0'
    printf '"-Ion"\r\n' >build/inner.rsp
    echo '@inner.rsp' >build/outer.rsp
    echo '@circle.rsp @circle.rsp' >build/circle.rsp
    compiled_by <<'END'
cc -DON --undefine-macro=ON
cc -DLIST=a,ON
nvcc "-DLIST=a\,ON"
cc /DON @circle.rsp @absent.rsp -D
cc -D ON
cc -DON=0 -U ON '-DON'=1
cc -DON -Xlinker -UON -DTEXT=a\ -UON
cc -Wp,-DOTHER,-DON
cc -isystem off -I on
cc -idirafter off -isystemon
cc -Ioff -iquote on
cc @outer.rsp
nvcc --define-macro OTHER,ON=1
ccache /opt/bin/nvcc -D=OTHER=1,ON
nvcc -Xcompiler=-fPIC,-DON
nvcc -isystem=on
nvcc --include-path=on,off
nvcc --options-file inner.rsp
cl.exe /nologo /DON
END
    printf 'src/%s.c\n' {5..19} | as_items | checks -p build src
    run -0 check -p build src/4.c
    assert_contains "$output" 'warning: cannot read the options in build/circle.rsp'
}

@test "a file that is not listed takes the options of the nearest that is" {
    uses_newest_if ON on/{a.c,other.h,in/deep.h} off/{b.c,c.c,b.h,c.h}
    write compile_commands.json <<'END'
[{"directory": ".", "file": "off/b.c", "arguments": ["cc", "-D", "ON=0"]},
 {"directory": "off", "file": "c.c", "arguments": ["cc", "-DON"]},
 {"directory": ".", "file": "on/a.c", "arguments": ["cc", "-DON"]},
 {"directory": ".", "file": "on/a.c", "arguments": ["cc", "-UON"]},
 {"directory": ".", "file": "generated.c", "arguments": ["cc"]}]
END
    checks -p . . <<<'off/c.c, off/c.h, on/a.c, on/in/deep.h, on/other.h'
}

@test "the build's own toolkit doesn't pin the release" {
    uses_newest_if ON src/1.c
    sed -i '1i #include <cuda.h>\n#include <tool.h>\n#include <config.h>' src/1.c
    write kit/cuda.h <<<$'#ifndef __cuda_cuda_h__\n#define CUDA_VERSION 13000\n#endif'
    write kit/cccl/tool.h <<<'typedef int CUatomicOperation;'
    cp kit/cccl/tool.h kit
    write own/cuda.h <<<'// our wrappers'
    write own/config.h <<<'#define ON 1'
    compiled_by <<<'cc -DCUDA_VERSION=13000 -isystem ../kit -isystem ../kit/cccl -I../own'
    floors_are -p build src <<<'src/1.c 12.0'
}

@test "a compile_commands.json that is absent, cut off or stale" {
    uses_newest src/a.c
    refused_with() { run -2 check -p . src && assert_contains "$output" "$1"; }
    refused_with 'cannot read compile_commands.json: No such file'
    printf '[\n{"file": ' >compile_commands.json
    refused_with 'compile_commands.json:2:9: error:'
    echo '{}' >compile_commands.json
    refused_with 'expected a list of commands'
    echo '[{"file": "src/a.c", "arguments": ["cc", 1]}]' >compile_commands.json
    refused_with 'entry 1 lacks'
    echo '[{"directory": "/absent", "file": "src/a.c", "command": "cc"}]' >compile_commands.json
    refused_with 'it lists no file that exists'
}

@test "floors in CMake" {
    write template/cmake/Kit.cmake <<<'find_package(CUDAToolkit 12.5 REQUIRED)'
    write template/cmake/fp4.cmake <<<$'if(NOT WITH_FP4)\nreturn()\nendif()\nfind_package(CUDAToolkit 12.8 REQUIRED)'
    declares CMakeLists.txt <<'END'
12.4 find_package(CUDAToolkit 12.4 REQUIRED)
12.4 \xef\xbb\xbfFIND_PACKAGE (\r\n  CUDA # the old module\r\n  "12.4.131"\r\n)
12.2 find_package(CUDAToolkit 12.2...<14)
11.8 find_package(CUDAToolkit 11)
11.8 find_package(CUDAToolkit 10.2)
none find_package(CUDAToolkit REQUIRED)\nfind_package(CUDNN 12.4)
none # find_package(CUDAToolkit 12.4)\n#[=[ ]]\nfind_package(CUDAToolkit 12.4) ]=]
none message("\\"\nfind_package(CUDAToolkit 12.4)" [[ )\nfind_package(CUDAToolkit 12.4)]])
12.3 set(MINOR 3)\nset(MIN "12.${MINOR}" CACHE STRING "")\nfind_package(CUDAToolkit ${MIN})
none set(MIN 12.8)\nif(OLD)\nset(MIN 12.1)\nendif()\nfind_package(CUDAToolkit ${MIN})
none find_package(CUDAToolkit ${UNKNOWN} REQUIRED)
12.4 if(OUR_USE_CUDA)\nfind_package(CUDAToolkit 12.4)\nendif()
none if(WITH_FP4)\nfind_package(CUDAToolkit 12.8 REQUIRED)\nendif()
none if(USE_CUDA AND (WITH_FP4))\nfind_package(CUDAToolkit 12.8 REQUIRED)\nendif()
none function(f)\nfind_package(CUDAToolkit 12.8 REQUIRED)\nendfunction()
12.2 if(WIN32)\nfind_package(CUDA 12.4 REQUIRED)\nelse()\nfind_package(CUDA 12.2 REQUIRED)\nendif()
12.2 find_package(CUDAToolkit 12.8 QUIET)\nfind_package(CUDAToolkit 12.2)
12.4 find_package(CUDAToolkit)\nfind_package(CUDAToolkit 12.4 REQUIRED)
12.5 include(cmake/Kit.cmake)\ninclude(CMakeLists.txt)
12.5 project(p)\nlist(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")\ninclude(Kit)
none if(EXTRAS)\ninclude(${CMAKE_CURRENT_LIST_DIR}/cmake/Kit.cmake)\nendif()
none include(cmake/fp4.cmake)
12.4 find_package(CUDAToolkit)\nif(CUDAToolkit_VERSION VERSION_LESS 12.4)\nmessage(FATAL_ERROR old)\nendif()
12.3 set(MIN 12.3)\nif(USE_CUDA)\nif("${CUDA_VERSION}" VERSION_LESS ${MIN})\nmessage(FATAL_ERROR old)\nendif()\nendif()
none if(WITH_FP4)\nif(CUDA_VERSION VERSION_LESS 12.8)\nmessage(FATAL_ERROR old)\nendif()\nendif()
none if(WITH_FP4 AND CUDA_VERSION VERSION_LESS 12.8)\nmessage(FATAL_ERROR old)\nendif()
none if(CMAKE_CUDA_COMPILER_VERSION VERSION_LESS 12.8)\nmessage(WARNING slow)\nendif()
none endif()\nelse()\nset()\nfind_package()\ninclude("")\nif(("
END
}

@test "floors in Python" {
    declares pyproject.toml <<'END'
12.6 [build-system]\nrequires = ["cython", "cuda-bindings>=12.6.2,<14"]
12.4 [project]\r\ndependencies = [\r\n # "cuda-python>=12.8"\r\n 'CUDA_Python[all] (~= 12.4.0)',\r\n]
12.1 [project.optional-dependencies]\ncu13 = ["cuda-bindings==13.*"]\ncu12 = ["cuda-bindings==12.1.*"]
11.8 [project]\ndependencies = ["cuda-bindings==11.*"]
12.9 project.optional-dependencies = {cu12 = ["cuda-bindings>12.9"], test = ["cuda-bindings"]}
12.3 [project]\ndependencies = ["cuda-python>=12.8; os_name=='nt'", "cuda-python>=12.3; os_name!='nt'"]
12.5 [tool.poetry.dependencies]\ncuda-python = {version = "^12.5", optional = true}
none [project]\ndependencies = ["cuda-bindings<13,!=12.4", "cuda-python-extra>=12.4"]
none [project]\ndependencies = ["cuda-bindings; python_version>='3.9'"]
none [project.optional-dependencies]\ntest = ["cuda-bindings>=12.8"]\n[dependency-groups]\ncu12 = ["cuda-bindings>=12.8"]
none [project]\ndescription = """\ndependencies = ["cuda-bindings>=12.8"]\n"""
none ]]\n[project\n= "
END
    declares requirements.txt <<'END'
12.3 numpy\ncuda-python >= 12.3  # or 12.8
none # cuda-python>=12.3
END
    declares setup.py <<'END'
12.4 setup(install_requires=["cuda-bindings>=12.4"], tests_require=["cuda-bindings>=12.1"])
12.2 setup(extras_require={"cu12": ["cuda-python>=12.2"], "dev": ["cuda-python>=12.1"]})
none setup(install_requires=[f"cuda-bindings>=13.{minor}"])
END
    declares setup.cfg <<<'12.5 [options]\ninstall_requires =\n    numpy\n    cuda-bindings>=12.5'
}

@test "a declared floor holds for its folder, and says where it is from" {
    uses_newest p/{a.c,plain/b.c,optional/c.c,loose/d.c}
    write p/e.pyx <<<'from cuda.bindings.cydriver cimport CUatomicOperation'
    write p/CMakeLists.txt <<<$'set(NEW 12.8)\nfind_package(CUDAToolkit 12.2)'
    write p/plain/CMakeLists.txt <<<'find_package(CUDAToolkit REQUIRED)'
    write p/optional/CMakeLists.txt <<<"find_package(CUDAToolkit \${NEW})"
    write p/loose/needs.cmake <<<'find_package(CUDAToolkit 12.5)'
    write p/pyproject.toml <<<$'[project]\ndependencies = [\n"cuda-bindings>=12.6"]'
    floors_are p <<<'p/a.c 12.2, p/e.pyx 12.6, p/loose/d.c 12.5, p/optional/c.c 12.8, p/plain/b.c 12.2'
    assert_same "$(why_from p/plain)" 'from find_package at p/CMakeLists.txt:2'
    assert_same "$(why_from p/e.pyx)" 'from cuda-bindings at p/pyproject.toml:3'
    floors_are --min 12.1 p/optional <<<'p/optional/c.c 12.1'
    git init --quiet p/plain
    floors_are p/plain <<<'p/plain/b.c 12.0'
}
