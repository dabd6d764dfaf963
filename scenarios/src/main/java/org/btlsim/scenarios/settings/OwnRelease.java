package org.btlsim.scenarios.settings;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.script.NamedRelease;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.release.Release;

/** Finds the release that a file is itself a part of, as a modulefile, a site file or a recipe may be. */
final class OwnRelease {
    private static final Pattern IS_OPEN_MPI =
            Pattern.compile("(?im)^\\h*+(?:module-)?(?:whatis\\W{0,9}+)?name\\W{1,9}+open ?-?mpi\\b(?!-)");
    private static final Pattern VERSION = Pattern.compile(
            "(?im)^\\h*+(?:(?:module-)?whatis\\W{0,9}+|set\\h++|local\\h++)?version\\W{1,9}+(\\d++\\.\\d++(?:\\.\\d++)?)");
    private static final Pattern DESCRIPTION = Pattern.compile(
            "(?im)^\\h*+(?:module-)?whatis.{0,80}?\\bopen ?mpi,? (?:version |v)?(\\d++\\.\\d++(?:\\.\\d++)?)");
    private static final Pattern BUILD_ARGUMENT = Pattern.compile(
            "(?im)^\\h*+(?:ARG|ENV|export)?\\h*+(?:OPEN_?MPI|OMPI)_VER(?:SION)?[= ][\"']?v?(\\d++\\.\\d++(?:\\.\\d++)?)");

    private OwnRelease() {}

    static Optional<Release> of(TextFile file, FileKind kind) {
        return switch (kind) {
            case LMOD, TCL, OTHER ->
                IS_OPEN_MPI.matcher(file.raw()).find()
                        ? first(VERSION, file).or(() -> NamedRelease.inPath(file.name()))
                        : first(DESCRIPTION, file).or(() -> NamedRelease.inPath(file.name()));
            case SITE, USER, OVERRIDE -> NamedRelease.inPath(file.name());
            case DOCKERFILE, APPTAINER -> first(BUILD_ARGUMENT, file);
            default -> Optional.empty();
        };
    }

    private static Optional<Release> first(Pattern pattern, TextFile file) {
        Matcher found = pattern.matcher(file.raw());
        return found.find() ? NamedRelease.parse(found.group(1)) : Optional.empty();
    }
}
