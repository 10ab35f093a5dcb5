import java.math.*;
import java.util.*;

// Straight code of several lengths, each called a different number of times.
public class LongRuns {
    static int field;

    static void run1(int a, int b, int c, long w, double x, int[] t) {
        a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++;
        b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++; x = x * 0.5 + a;
        t[a & 7] = t[b & 7] + 1; if (a < b) c++; x = x * 0.5 + a; w += (long) a * c;
        if (a < b) c++; x = x * 0.5 + a; w += (long) a * c; field += c % 5;
    }

    static void run2(int a, int b, int c, long w, double x, int[] t) {
        a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++;
        t[a & 7] = t[b & 7] + 1; if (a < b) c++; x = x * 0.5 + a; w += (long) a * c;
        x = x * 0.5 + a; w += (long) a * c; field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1;
        field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1; a += b * 3; b ^= a >> 2;
        a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++;
        t[a & 7] = t[b & 7] + 1; if (a < b) c++; x = x * 0.5 + a; w += (long) a * c;
        x = x * 0.5 + a; w += (long) a * c; field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1;
        field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1; a += b * 3; b ^= a >> 2;
    }

    static void run3(int a, int b, int c, long w, double x, int[] t) {
        a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++;
        if (a < b) c++; x = x * 0.5 + a; w += (long) a * c; field += c % 5;
        field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1; a += b * 3; b ^= a >> 2;
        b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++; x = x * 0.5 + a;
        x = x * 0.5 + a; w += (long) a * c; field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1;
        c = a > 9 && b != 4 ? c + 1 : c - 1; a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1;
        t[a & 7] = t[b & 7] + 1; if (a < b) c++; x = x * 0.5 + a; w += (long) a * c;
        w += (long) a * c; field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1; a += b * 3;
        a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++;
        if (a < b) c++; x = x * 0.5 + a; w += (long) a * c; field += c % 5;
        field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1; a += b * 3; b ^= a >> 2;
        b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++; x = x * 0.5 + a;
    }

    static void run4(int a, int b, int c, long w, double x, int[] t) {
        a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++;
        x = x * 0.5 + a; w += (long) a * c; field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1;
        a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++;
        x = x * 0.5 + a; w += (long) a * c; field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1;
        a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++;
        x = x * 0.5 + a; w += (long) a * c; field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1;
        a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++;
        x = x * 0.5 + a; w += (long) a * c; field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1;
        a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++;
        x = x * 0.5 + a; w += (long) a * c; field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1;
        a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++;
        x = x * 0.5 + a; w += (long) a * c; field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1;
        a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++;
        x = x * 0.5 + a; w += (long) a * c; field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1;
        a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++;
        x = x * 0.5 + a; w += (long) a * c; field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1;
    }

    static void run5(int a, int b, int c, long w, double x, int[] t) {
        a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++;
        w += (long) a * c; field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1; a += b * 3;
        t[a & 7] = t[b & 7] + 1; if (a < b) c++; x = x * 0.5 + a; w += (long) a * c;
        c = a > 9 && b != 4 ? c + 1 : c - 1; a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1;
        x = x * 0.5 + a; w += (long) a * c; field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1;
        b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++; x = x * 0.5 + a;
        field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1; a += b * 3; b ^= a >> 2;
        if (a < b) c++; x = x * 0.5 + a; w += (long) a * c; field += c % 5;
        a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++;
        w += (long) a * c; field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1; a += b * 3;
        t[a & 7] = t[b & 7] + 1; if (a < b) c++; x = x * 0.5 + a; w += (long) a * c;
        c = a > 9 && b != 4 ? c + 1 : c - 1; a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1;
        x = x * 0.5 + a; w += (long) a * c; field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1;
        b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++; x = x * 0.5 + a;
        field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1; a += b * 3; b ^= a >> 2;
        if (a < b) c++; x = x * 0.5 + a; w += (long) a * c; field += c % 5;
        a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++;
        w += (long) a * c; field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1; a += b * 3;
        t[a & 7] = t[b & 7] + 1; if (a < b) c++; x = x * 0.5 + a; w += (long) a * c;
        c = a > 9 && b != 4 ? c + 1 : c - 1; a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1;
    }

    static void run6(int a, int b, int c, long w, double x, int[] t) {
        a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++;
        field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1; a += b * 3; b ^= a >> 2;
        x = x * 0.5 + a; w += (long) a * c; field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1;
        t[a & 7] = t[b & 7] + 1; if (a < b) c++; x = x * 0.5 + a; w += (long) a * c;
        a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++;
        field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1; a += b * 3; b ^= a >> 2;
        x = x * 0.5 + a; w += (long) a * c; field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1;
        t[a & 7] = t[b & 7] + 1; if (a < b) c++; x = x * 0.5 + a; w += (long) a * c;
        a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++;
        field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1; a += b * 3; b ^= a >> 2;
        x = x * 0.5 + a; w += (long) a * c; field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1;
        t[a & 7] = t[b & 7] + 1; if (a < b) c++; x = x * 0.5 + a; w += (long) a * c;
        a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++;
        field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1; a += b * 3; b ^= a >> 2;
        x = x * 0.5 + a; w += (long) a * c; field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1;
        t[a & 7] = t[b & 7] + 1; if (a < b) c++; x = x * 0.5 + a; w += (long) a * c;
        a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++;
        field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1; a += b * 3; b ^= a >> 2;
        x = x * 0.5 + a; w += (long) a * c; field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1;
        t[a & 7] = t[b & 7] + 1; if (a < b) c++; x = x * 0.5 + a; w += (long) a * c;
        a += b * 3; b ^= a >> 2; t[a & 7] = t[b & 7] + 1; if (a < b) c++;
        field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1; a += b * 3; b ^= a >> 2;
        x = x * 0.5 + a; w += (long) a * c; field += c % 5; c = a > 9 && b != 4 ? c + 1 : c - 1;
        t[a & 7] = t[b & 7] + 1; if (a < b) c++; x = x * 0.5 + a; w += (long) a * c;
    }

    public static void main(String[] args) {
        for (int i = 0; i < 1; i++) run1(i, 2, 3, 4, 5, new int[8]);
        for (int i = 0; i < 7; i++) run2(i, 2, 3, 4, 5, new int[8]);
        for (int i = 0; i < 49; i++) run3(i, 2, 3, 4, 5, new int[8]);
        for (int i = 0; i < 343; i++) run4(i, 2, 3, 4, 5, new int[8]);
        for (int i = 0; i < 2401; i++) run5(i, 2, 3, 4, 5, new int[8]);
        for (int i = 0; i < 16807; i++) run6(i, 2, 3, 4, 5, new int[8]);
    }
}
