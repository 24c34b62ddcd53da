<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>dev.kiln.Kiln</id>
  <name>Kiln</name>
  <summary>Write, build, run and compare OpenCL kernels</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Kiln builds a kernel on every installed OpenCL driver and shows each error at its line. It tells the host what
      to pass, runs a kernel with no host code, and compares devices and build options by speed and by result.
    </p>
  </description>
  <launchable type="desktop-id">dev.kiln.Kiln.desktop</launchable>
  <provides>
    <binary>kiln</binary>
    <binary>kiln-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
