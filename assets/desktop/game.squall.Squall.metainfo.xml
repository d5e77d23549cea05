<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.squall.Squall</id>
  <name>Squall</name>
  <summary>Vertical-scrolling arcade shooter with a stage workshop</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>Zlib AND OFL-1.1 AND MIT</project_license>
  <description>
    <p>
      Fly a jet, alone or with a friend, through eight stages from a coast to a fortress on the Moon, with three
      weapons, two kinds of missile, two bombs and four difficulties.
    </p>
    <p>
      Every stage is a text file that you can change while you play, or edit in the built-in workshop. Squall also runs
      BulletML patterns, and keeps replays that you can seek through and take over.
    </p>
  </description>
  <launchable type="desktop-id">squall.desktop</launchable>
  <provides>
    <binary>squall</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
