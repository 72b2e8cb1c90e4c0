<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$id</id>
  <name>$name</name>
  <metadata_license>$licence</metadata_license>
  <project_license>$licence</project_license>
  <developer_name>$authors</developer_name>
  <summary>Two word games for the family and the classroom</summary>
  <description>
    <p>
      In Letter Snake you roll a die and ink a snake of words across a sheet of letters, on the screen or
      on paper. WordSnap is a crossword game whose tiles also snap together diagonally.
    </p>
    <p>Play alone, with others or against the computer. The app never uses the internet.</p>
  </description>
  <launchable type="desktop-id">$command.desktop</launchable>
  <icon type="stock">$command</icon>
  <categories><category>Game</category><category>BoardGame</category></categories>
  <provides><binary>$command</binary>$media_types</provides>
  <supports><control>pointing</control><control>keyboard</control></supports>
  <content_rating type="oars-1.1"/>
  <releases><release version="$version" date="$date"/></releases>
</component>
