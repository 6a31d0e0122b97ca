#!/bin/sh
# Has Tiled write exports/: one room, finite and infinite, in both file formats and every layer format.
# Tiled saves all layers in the format of the last one that it read.
set -eu
cd "$(dirname "$0")"
export QT_QPA_PLATFORM=offscreen
trap 'rm -f source.tmx' EXIT
for extent in finite infinite; do
	for format in xml csv base64 zlib gzip zstd; do
		case $format in
		xml) attributes= ;;
		csv | base64) attributes="encoding=\"$format\"" ;;
		*) attributes="encoding=\"base64\" compression=\"$format\"" ;;
		esac
		sed "s/encoding=\"FORMAT\"/$attributes/" $extent.tmx.in >source.tmx
		tiled --minimize --export-map tmx source.tmx exports/$extent-$format.tmx
		[ $format = xml ] || tiled --minimize --export-map json source.tmx exports/$extent-$format.tmj
	done
done
for options in embed-tilesets resolve-types-and-properties; do
	tiled --$options --export-map tmx source.tmx exports/$options.tmx
	tiled --$options --export-map json source.tmx exports/$options.tmj
done
