<?xml version="1.0" encoding="utf-8"?>
<Project name="FF">
    <Package name="Atmosphere">
        <Key ID="STR_FF_Atmosphere_music">
            <English>Mode %1 | Track %2 | Source %3 | Volume %4</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_noDiagnostics">
            <English>Director: no data</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_rejections">
            <English>Rejected: stale %1 | dead %2 | wrong sender %3 | wrong side %4 | malformed %5 | too frequent %6</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_sensor">
            <English>Aware %1 of %2 | Danger %3 | Shots %4/s</English>
        </Key>
        <Key ID="STR_FF_Atmosphere_threat">
            <English>Threat %1 | Pressure %2 | Slope %3 | Gunfire %4</English>
        </Key>
    </Package>
</Project>
