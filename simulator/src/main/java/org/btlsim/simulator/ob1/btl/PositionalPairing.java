package org.btlsim.simulator.ob1.btl;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.Rail;

/**
 * tcp's pairing up to 4.1 ({@code btl_tcp_proc.c}). It matches interfaces, and then hands the matched addresses to the
 * modules in turn without asking which interface a module stands for.
 */
final class PositionalPairing {
    /** Open MPI tries every permutation up to this many interfaces, and is greedy beyond. */
    private static final int MOST_PERMUTED = 8;

    /** Outweighs any sum of qualities, so that the assignment with the most pairs wins. */
    private static final int PAIR = 100;

    private final Pairing pairing;
    private final boolean linksConnect;
    private final List<BtlModule> modules;
    private final List<Rail> own;
    private final List<Rail> theirs;

    private record Match(int own, int theirs) {}

    PositionalPairing(Pairing pairing, Rank local, Rank peer) {
        this.pairing = pairing;
        this.linksConnect = local.release().has(StripingTrait.TCP_LINKS_CONNECT);
        this.modules = local.socketModules();
        this.own = local.rails().stream()
                .filter(rail -> modules.stream().anyMatch(module -> module.isOn(rail)))
                .toList();
        this.theirs = peer.socketModules().stream()
                .filter(module -> module.index() == 0)
                .map(BtlModule::rail)
                .toList();
    }

    List<Channel> channels() {
        int links = linksConnect ? modules.size() / own.size() : 1;
        List<Channel> channels = new ArrayList<>();
        for (Match match : Math.max(own.size(), theirs.size()) <= MOST_PERMUTED ? bestMatches() : greedyMatches()) {
            Rail far = theirs.get(match.theirs());
            Rail near = pairing.railTowards(far, own.get(match.own()));
            for (int link = 0; link < links && channels.size() < modules.size(); link++) {
                channels.add(
                        new Channel(modules.get(channels.size()), near, far, pairing.shareNetwork(near, far), null));
            }
        }
        return channels;
    }

    /** Among equally good assignments Open MPI keeps the first, giving the peer's interfaces their partners in order. */
    private List<Match> bestMatches() {
        int size = Math.max(own.size(), theirs.size());
        int[][] scores = new int[size][size];
        for (int mine = 0; mine < size; mine++) {
            for (int peer = 0; peer < size; peer++) {
                scores[mine][peer] = score(mine, peer);
            }
        }
        int[] bestScore = new int[1 << size];
        int[] bestChoice = new int[1 << size];
        for (int taken = (1 << size) - 2; taken >= 0; taken--) {
            bestScore[taken] = -1;
            for (int choice = 0; choice < size; choice++) {
                if ((taken & 1 << choice) == 0) {
                    int score = scores[choice][Integer.bitCount(taken)] + bestScore[taken | 1 << choice];
                    if (score > bestScore[taken]) {
                        bestScore[taken] = score;
                        bestChoice[taken] = choice;
                    }
                }
            }
        }
        List<Match> matches = new ArrayList<>();
        for (int peer = 0, taken = 0; peer < theirs.size(); peer++) {
            if (bestChoice[taken] < own.size()) {
                matches.add(new Match(bestChoice[taken], peer));
            }
            taken |= 1 << bestChoice[taken];
        }
        matches.sort(Comparator.comparingInt(Match::own));
        return matches;
    }

    private List<Match> greedyMatches() {
        List<Match> matches = new ArrayList<>();
        for (int mine = 0; mine < own.size(); mine++) {
            for (int peer = 0; peer < theirs.size(); peer++) {
                matches.add(new Match(mine, peer));
            }
        }
        matches.sort(Comparator.comparingInt(match -> -score(match.own(), match.theirs())));
        Set<Integer> taken = new HashSet<>();
        matches.removeIf(match -> !taken.add(match.theirs()));
        return matches;
    }

    /** Public before private, then the same network before another. Any two addresses count as reachable. */
    private int score(int mine, int peer) {
        if (mine >= own.size() || peer >= theirs.size()) {
            return 0;
        }
        Rail near = own.get(mine);
        Rail far = theirs.get(peer);
        return PAIR + (isPublic(near) && isPublic(far) ? 3 : 1) + (pairing.shareNetwork(near, far) ? 1 : 0);
    }

    private static boolean isPublic(Rail rail) {
        return rail.address() != null && !rail.address().isPrivate();
    }
}
