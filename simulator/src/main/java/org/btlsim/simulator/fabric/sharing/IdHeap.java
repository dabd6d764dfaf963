package org.btlsim.simulator.fabric.sharing;

/** A binary min-heap of small integers whose keys can change. It boxes nothing, as the solver lives in it. */
final class IdHeap {
    private final int[] ids;
    private final double[] keys;

    /** Each id's place in the heap, from 1; 0 if it is absent. */
    private final int[] places;

    private int size;

    IdHeap(int idCount) {
        ids = new int[idCount + 1];
        keys = new double[idCount + 1];
        places = new int[idCount];
    }

    boolean isEmpty() {
        return size == 0;
    }

    int firstId() {
        return ids[1];
    }

    double firstKey() {
        return keys[1];
    }

    /** Adds the id, or changes its key. */
    void put(int id, double key) {
        int place = places[id];
        sift(place == 0 ? ++size : place, id, key);
    }

    void removeFirst() {
        places[ids[1]] = 0;
        int last = size--;
        if (size > 0) {
            sift(1, ids[last], keys[last]);
        }
    }

    void clear() {
        for (; size > 0; size--) {
            places[ids[size]] = 0;
        }
    }

    private void sift(int start, int id, double key) {
        int place = start > 1 && key < keys[start >> 1] ? rise(start, key) : sink(start, key);
        ids[place] = id;
        keys[place] = key;
        places[id] = place;
    }

    /** Moves the gap at that place up to where the key belongs, and returns where that is. */
    private int rise(int gap, double key) {
        int place = gap;
        for (int parent = place >> 1; parent > 0 && key < keys[parent]; parent >>= 1) {
            move(parent, place);
            place = parent;
        }
        return place;
    }

    /** The same, downward. Most of the time goes here, so the choice of a child is arithmetic and not a branch. */
    private int sink(int gap, double key) {
        double[] heap = keys;
        int last = size;
        int place = gap;
        for (int left = 2 * place; left <= last; left = 2 * place) {
            int child =
                    left < last ? left + (int) (Double.doubleToRawLongBits(heap[left + 1] - heap[left]) >>> 63) : left;
            if (heap[child] >= key) {
                break;
            }
            move(child, place);
            place = child;
        }
        return place;
    }

    private void move(int from, int to) {
        int id = ids[from];
        ids[to] = id;
        keys[to] = keys[from];
        places[id] = to;
    }
}
