<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kiln-project">
    <comment>Kiln project</comment>
    <comment xml:lang="zh_CN">Kiln 项目</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.kiln.json" weight="60"/>
  </mime-type>
</mime-info>
