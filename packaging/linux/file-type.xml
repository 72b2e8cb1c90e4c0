<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$media_type">
    <comment>$name</comment>
    <sub-class-of type="$written_in"/>
    <icon name="$command"/>
    <glob pattern="*.$suffix"/>
  </mime-type>
</mime-info>
