package org.btlsim.cli.serve;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.btlsim.reports.document.Json;
import org.btlsim.scenarios.hostlist.HostList;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.Btl;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.text.Printable;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** Tells the page what its controls show and offer. */
record Controls(Simulation simulation, Size size, PageFindings findings) {
    /** The ends of the simulated path that have controls: those of the scenario's first one or two groups of hosts. */
    static List<Side> sides(Connection connection) {
        boolean alike = connection.sender().host().isLike(connection.receiver().host());
        return alike ? List.of(connection.sender()) : connection.sides();
    }

    void write(Json json) {
        Scenario scenario = simulation.scenario();
        List<Finding> unused = simulation.unusedLibrary().stream().toList();
        json.text("name", scenario.name())
                .text("release", Objects.toString(scenario.openmpi(), ""))
                .texts("releases", names(Release.all(), scenario.release()))
                .text("ucx", Objects.toString(scenario.ucx(), ""))
                .texts("ucxVersions", names(UcxVersion.all(), scenario.ucx()))
                .object("engine", engine -> PageFindings.write(engine, unused))
                .texts("btls", kindsOfRail())
                .texts("parameters", simulation.usefulSettings())
                .text("size", size.toString())
                .bytes("bytes", size)
                .array("groups", sides(simulation.connection()), this::group)
                .array("settings", scenario.settings(), this::setting);
    }

    /** The versions with tables of their own, and the patch release in use. */
    private static List<String> names(List<?> known, @Nullable Object inUse) {
        return Stream.concat(known.stream(), Stream.ofNullable(inUse))
                .map(Object::toString)
                .distinct()
                .toList();
    }

    /** Hardware alone, and then the BTLs. */
    private static List<String> kindsOfRail() {
        Stream<String> hardware =
                Stream.concat(Stream.of(LinkLayer.values()).map(LinkLayer::label), Stream.of(RailEdits.IP_INTERFACE));
        Stream<String> btls = Release.all().stream()
                .flatMap(release -> release.btls().stream())
                .filter(btl -> btl.reach() == Btl.Reach.NETWORK)
                .map(Btl::name)
                .distinct()
                .sorted();
        return Stream.concat(hardware, btls).toList();
    }

    private void group(Json json, Side side) {
        HostGroup group = side.host().group();
        json.text("hosts", Printable.line(HostList.compress(group.names())))
                .array("rails", side.host().rails(), (item, rail) -> new RailCard(simulation, side, rail).write(item))
                .array("settings", group.settings(), this::setting);
    }

    private void setting(Json json, Setting setting) {
        PageFindings.write(json.text("name", setting.name()).text("value", setting.text()), findings.about(setting));
    }
}
