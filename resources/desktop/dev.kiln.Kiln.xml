<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kiln-project">
    <comment>Kiln project</comment>
    <comment xml:lang="zh_CN">Kiln 项目</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.kiln.json" weight="60"/>
  </mime-type>
  <mime-type type="text/x-opencl-c++src">
    <comment>C++ for OpenCL source code</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.clcpp"/>
  </mime-type>
  <mime-type type="application/x-spirv">
    <comment>SPIR-V module</comment>
    <glob pattern="*.spv"/>
  </mime-type>
</mime-info>
