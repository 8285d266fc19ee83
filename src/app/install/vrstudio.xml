<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-vrstudio-world">
    <comment>vrstudio world</comment>
    <sub-class-of type="text/plain"/>
    <icon name="vrstudio"/>
    <glob pattern="*.vrw"/>
  </mime-type>
</mime-info>
