package org.btlsim.scenarios.audit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.btlsim.scenarios.settings.FileKind;
import org.btlsim.scenarios.settings.KnownFile;
import org.btlsim.scenarios.settings.SettingsFiles;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.audit.AuditInput;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.setup.Source;
import org.btlsim.simulator.release.Release;
import org.jspecify.annotations.Nullable;

/** This shell's environment, and the parameter files that the Open MPI on its PATH would read. Nothing is run. */
public final class LocalSettings implements AuditInput {
    private static final String VERSION = "Version:";
    private static final Place SHELL = Place.of("environment");

    private final Map<String, String> environment;
    private final Optional<Path> prefix;
    private final SettingsFiles files;

    public LocalSettings(Map<String, String> environment) {
        this.environment = environment;
        this.prefix = variable("OPAL_PREFIX").or(this::prefixOfMpirun);
        this.files = new SettingsFiles(parameterFiles(), List.of());
    }

    private Optional<Path> variable(String name) {
        return Optional.ofNullable(environment.get(name)).flatMap(LocalSettings::path);
    }

    private static Optional<Path> path(String text) {
        try {
            return text.isEmpty() ? Optional.empty() : Optional.of(Path.of(text));
        } catch (InvalidPathException unusable) {
            return Optional.empty();
        }
    }

    private Optional<Path> prefixOfMpirun() {
        return Arrays.stream(environment.getOrDefault("PATH", "").split(":", 0))
                .flatMap(folder -> path(folder).stream())
                .map(folder -> folder.resolve("mpirun"))
                .filter(Files::isRegularFile)
                .findFirst()
                .map(LocalSettings::real)
                .map(Path::getParent)
                .map(Path::getParent);
    }

    private static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            return file;
        }
    }

    /** Weakest first. A distribution's Open MPI in /usr keeps its files in /etc/openmpi. */
    private List<KnownFile> parameterFiles() {
        Optional<Path> etc = variable("OPAL_SYSCONFDIR")
                .or(() -> prefix.map(
                        root -> root.equals(Path.of("/usr")) ? Path.of("/etc/openmpi") : root.resolve("etc")));
        List<KnownFile> found = new ArrayList<>();
        String replacement =
                environment.getOrDefault("OMPI_MCA_mca_base_param_files", environment.get("OMPI_MCA_mca_param_files"));
        if (replacement == null) {
            add(etc.map(folder -> folder.resolve("openmpi-mca-params.conf")), FileKind.SITE, found);
            add(variable("HOME").map(home -> home.resolve(".openmpi/mca-params.conf")), FileKind.USER, found);
        } else {
            Arrays.stream(replacement.split("[,:]", 0)).forEach(name -> add(path(name), FileKind.USER, found));
            Collections.reverse(found);
        }
        add(etc.map(folder -> folder.resolve("openmpi-mca-params-override.conf")), FileKind.OVERRIDE, found);
        add(variable("HOME").map(home -> home.resolve("ucx.conf")), FileKind.UCX, found);
        add(variable("UCX_CONFIG_DIR").map(folder -> folder.resolve("ucx.conf")), FileKind.UCX, found);
        return found;
    }

    /** Open MPI passes over a file that is missing, unreadable or empty. */
    private static void add(Optional<Path> path, FileKind kind, List<KnownFile> found) {
        path.filter(file -> Files.isRegularFile(file)
                        && Files.isReadable(file)
                        && file.toFile().length() > 1)
                .ifPresent(file -> found.add(new KnownFile(TextFile.read(file), kind)));
    }

    /** From the installation's pkg-config file, if it has one and btlsim knows the series. */
    @Override
    public Optional<Release> release() {
        try {
            return prefix.stream()
                    .flatMap(root -> Stream.of("lib", "lib64", "lib/x86_64-linux-gnu", "lib/aarch64-linux-gnu")
                            .map(lib -> root.resolve(lib + "/pkgconfig/ompi.pc")))
                    .filter(Files::isRegularFile)
                    .flatMap(file -> TextFile.read(file).lines().stream())
                    .filter(line -> line.startsWith(VERSION))
                    .findFirst()
                    .map(line -> Release.parse(line.substring(VERSION.length())));
        } catch (BadInputException unknown) {
            return Optional.empty();
        }
    }

    @Override
    public List<Source> readAs(Release release) {
        List<Source> sources = new ArrayList<>(files.readAs(release));
        List<Setting> settings = new ArrayList<>();
        new TreeMap<>(environment)
                .forEach((name, text) -> settings.add(Setting.ofVariable(name, text, Layer.ENVIRONMENT, SHELL)));
        sources.add(Source.of(SHELL.file(), "this shell", List.of(), settings));
        return sources;
    }

    @Override
    public Optional<Hardware> hardware(@Nullable Release release) {
        return Optional.empty();
    }
}
